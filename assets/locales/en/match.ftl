## How a match stands. $players is 2 for a pair, "Ann & Cat". $more and $fewer are the frames won.

headline-won = { $players ->
    [one] { $leader } wins the match { $more }-{ $fewer }.
   *[other] { $leader } win the match { $more }-{ $fewer }.
}
headline-leading = { $players ->
    [one] { $leader } leads { $more }-{ $fewer }.
   *[other] { $leader } lead { $more }-{ $fewer }.
}
headline-drawn = The match is drawn { $frames }-{ $frames }.
headline-level = The match stands at { $frames }-{ $frames }.
