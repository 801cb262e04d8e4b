partex: 1
title: The hot key
about: Why a job waits at 99%, and why more reducers do not help.
settings:
  input: ../sample-logs/access.log
  key: path
  reducers: 8
steps:
  - question: >
      A job counts 12,000 requests by path, on 8 reducers: 1,500 each would be fair. One path has 2,907 requests.
      How many does its reducer get?
    choices: ["About 1,500", "Exactly 2,907", "More than 2,907"]
    answer: More than 2,907
    explanation: >
      All of a key goes to one reducer, which also gets its usual share of the other keys. The job is done only
      when that reducer is.
    task: Keep every key whole and the 8 reducers, but get the largest below twice its share.
    goal:
      settings: {key: path, reducers: 8}
      imbalance-at-most: 2
    solution: {strategy: balanced}

  - settings: {reducers: 64}
    question: With 8 reducers the largest got 3,604 requests. You rent eight times as many. How many does the largest of 64 get?
    choices: [About 450, "About 1,500", "About 2,900"]
    answer: About 2,900
    explanation: >
      It can never get fewer than its heaviest key has. The curve under the slider shows it: the solid line levels
      out, while the dashed line of even loads keeps falling.
    task: Skew comes from the key. With 8 reducers and hashing, find a key that spreads within 1.2× of even.
    goal:
      settings: {strategy: hash, reducers: 8}
      imbalance-at-most: 1.2
    solution: {key: client, reducers: 8}
