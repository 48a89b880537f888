//! `screwback replay --stroke`, and `play` given a link.

use std::fs;

use crate::support::*;

/// Gives the exit code, the output and the complaint.
fn share(arguments: &[&str]) -> (i32, String, String) {
    let output = screwback().arg("replay").arg(fixture("games/10ball.json")).args(arguments).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

#[test]
fn a_stroke_becomes_one_line_of_link_a_gif_and_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let [gif, png] = ["shot.gif", "shot.png"].map(|name| folder.path().join(name).display().to_string());
    let (code, link, _) = share(&["--stroke", "2", "--link", "--gif", &gif, "--picture", &png]);
    assert!(code == 0 && link.starts_with("http://127.0.0.1:4147/#s1-") && link.lines().count() == 1, "{link}");
    assert!(fs::read(gif).unwrap().starts_with(b"GIF89a") && fs::read(png).unwrap().starts_with(b"\x89PNG"));

    let (_, elsewhere, _) = share(&["--stroke", "2", "--link", "--site", "https://example.org/a/"]);
    assert_eq!(elsewhere, link.replace("http://127.0.0.1:4147/", "https://example.org/a/"));
    assert_ne!(share(&["--stroke", "1", "--link"]).1, link);
}

#[test]
fn a_request_that_makes_no_sense_names_the_cause() {
    for (arguments, cause) in [
        ("--stroke 0 --link", "there is no stroke 0"),
        ("--stroke 9999 --link", "there is no stroke 9999"),
        ("--stroke 1", "--link"),
        ("--link", "--stroke"),
        ("--stroke 1 --link --site nowhere", "give an address"),
        ("--stroke 1 --gif .", "cannot be written"),
    ] {
        let (code, out, error) = share(&arguments.split(' ').collect::<Vec<_>>());
        assert!(code == 2 && out.is_empty() && error.contains(cause), "{arguments}: {error}");
    }
}

#[test]
fn play_refuses_a_cut_link_before_it_opens_a_window() {
    let (_, link, _) = share(&["--stroke", "2", "--link"]);
    let output = screwback().args(["play", &link[..link.len() - 10]]).assert().code(2).get_output().clone();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cut short"));
}
