partex: 1
title: Total order
about: Output files that read as one sorted list.
settings:
  input: ../sample-logs/harbour.txt
  format: lines
  key: words(line)
  reducers: 4
steps:
  - question: A word count hashes words over 4 reducers, and each reducer sorts its own. If you join the 4 files, is the result sorted?
    choices: ["Yes", "No, only each file is"]
    answer: No, only each file is
    explanation: A hash scatters neighbours, so every file runs from a to z. Step to the end of the flow to see the sort.
    view: flow
    task: Choose a strategy that gives each reducer one stretch of the alphabet.
    goal:
      settings: {strategy: range, reducers: 4}
    solution: {strategy: range}

  - settings: {strategy: range}
    question: Ranges need split points. To keep the 4 reducers even, where should they go?
    choices: [At even steps through the alphabet, Where the records divide evenly]
    answer: Where the records divide evenly
    explanation: >
      The split points under the bars come from the data. “the” is so frequent that the last range needs few other
      words. A key that equals a split point goes to the higher reducer.
    task: Run the job, and read the files in their order.
    goal:
      settings: {strategy: range}
      verified: yes
