"""What to tell a pupil about each slip. No hint holds a number, in digits or in words, so none can be the answer."""

HINTS = {
    "en": {
        "unreadable": "Write a single answer, as a number or as a calculation.",
        "missed_rounding": "The story needs a whole number here. Decide what happens to the part that is left over.",
        "wrong_rounding": "Check your rounding. Does the story need the exact value, or to round up or down?",
        "reversed_order": "Check the order of your numbers. It matters when you subtract or divide.",
        "wrong_operation": "Check the operations you chose. Does the story put together, take away, repeat or share?",
        "missing_step": "There is more to do. Read the question again and look for a step you left out.",
        "irrelevant_number": "Check which numbers the question needs. The story gives more than you have to use.",
        "arithmetic": "Check your arithmetic. Work through each calculation again, digit by digit.",
        "wrong": "Read the problem again. What do you know, and what does it ask for?",
    },
    "zh": {
        "unreadable": "请写出确定的答案，可以是得数，也可以是算式。",
        "missed_rounding": "这道题的答案应该是整数。想想剩下的部分该怎么办。",
        "wrong_rounding": "检查取近似值的方法。这道题要的是准确值，还是要进位或者去尾？",
        "reversed_order": "检查数的先后顺序。做减法和除法时，顺序不能颠倒。",
        "wrong_operation": "检查你选的运算。题目说的是合起来、去掉、求几个相同的数，还是平均分？",
        "missing_step": "还没有算完。再读读问题，看看漏掉了哪步。",
        "irrelevant_number": "想想问题需要哪些数。题目里有些条件是用不上的。",
        "arithmetic": "检查你的计算。把每个算式逐位重新算算。",
        "wrong": "再读读题目：已知什么？要求什么？",
    },
}
