partex: 1
title: Word count
about: The first job that everyone writes, and why the word “the” makes it uneven.
input: harbour.txt
format: lines
key: words(line)
reducers: 4
