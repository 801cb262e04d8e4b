partex: 1
title: How hashing works
about: From a key to its reducer in three steps, and why Text does not hash like String.
settings:
  input: letters.txt
  format: lines
  key: line
  reducers: 4
  split-size: 12
steps:
  - question: >
      Hadoop turns a key into a number, its hash, and takes the remainder by the number of reducers.
      The hash of the key “a” is 128, and there are 4 reducers. Which one gets “a”?
    choices: [Reducer 0, Reducer 1, Reducer 2, Reducer 3]
    answer: Reducer 0
    explanation: >
      128 % 4 is 0. Every mapper does the same sum, so all records with this key meet, and no mapper has to ask
      another. Press Play to watch them.
    view: flow
    task: Find a number of reducers that sends “a” to reducer 3.
    goal:
      settings: {strategy: hash}
      routes: {a: 3}
    solution: {reducers: 5}

  - settings:
      script: (key.hashCode() & Integer.MAX_VALUE) % n
    question: >
      A script does the same sum with the key as a Java String, whose hash for “a” is 97.
      Does “a” still go to reducer 0?
    choices: ["Yes, a hash is a hash", "No, to reducer 1", "No, the job fails"]
    answer: No, to reducer 1
    explanation: >
      Both multiply by 31 and add each character, but String starts from 0 and Hadoop's Text from 1:
      31 × 1 + 97 is 128. A rule that is copied from one to the other sends keys elsewhere.
    task: Change the script so that it agrees with Hadoop. The finding below can do it for you.
    goal:
      settings: {strategy: script, reducers: 4}
      routes: {a: 0, b: 1, c: 2, d: 3}
    solution:
      script: (writableKey.hashCode() & Integer.MAX_VALUE) % n
