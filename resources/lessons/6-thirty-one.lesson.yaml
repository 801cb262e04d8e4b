partex: 1
title: The 31-reducer trap
about: Ten thousand keys, all equally heavy, and most reducers idle.
settings:
  input: order-numbers.txt
  format: lines
  key: line
  reducers: 31
steps:
  - question: The keys are the order numbers 0000 to 9999, once each. They are hashed over 31 reducers. How many reducers get any?
    choices: [All 31, About 25, Only 10, Only 1]
    answer: Only 10
    explanation: >
      The hash multiplies by 31 before it adds each byte. So the remainder by 31 forgets everything but the last
      byte, and there are only ten digits.
    task: Find a number of reducers that is even to within 1.1×.
    goal:
      settings: {strategy: hash}
      imbalance-at-most: 1.1
      without: partitioner-skipped
    solution: {reducers: 29}

  - settings: {strategy: rehash}
    question: Rehash stirs the bits of the hash before it takes the remainder. With the same keys and 31 reducers, how many get any?
    choices: [All 31, Still only 10]
    answer: All 31
    explanation: >
      The hashes were different all along; only their remainders had a pattern. Stirring breaks the pattern.
      It would not help a hot key, whose records all have one hash.
