## Any command

cli-output-unwritable = cannot write the output: { $error }
