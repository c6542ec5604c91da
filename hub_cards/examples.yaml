# Model-written inputs for widgets, cards and the demo.
solver:
  en:
    - Mia had 24 stickers and gave 9 to Leo. How many does she have left?
    - A baker packs 48 rolls into bags of 6 and sells 5 bags. How many bags are left?
    - A coat costs $80 and is 25% off. What is the sale price?
  zh:
    - 小雨有24张贴纸，送给弟弟9张，还剩多少张？
    - 一本书有120页，第一天看了全书的1/4，第二天看了全书的1/3，还剩多少页没有看？
    - 甲乙两车从相距360千米的两地同时相对开出，甲车每小时行50千米，乙车每小时行40千米，几小时后两车相遇？
grader:
  en:
    - |
      A Later Bell

      Have you ever tried to solve an equation while half asleep? Many students do it every morning, because our first lesson begins before the sun is up. I believe that our school should start an hour later.

      First, students who sleep enough learn more. When my cousin's school moved its first bell to nine, her teachers noticed that fewer people dozed off in class. Her own marks in science went up within one term, although she studied no longer than before.

      Second, a later start would make the journey safer. In winter many of us cycle along the main road in the dark. Last January a boy in my class was knocked off his bike by a driver who simply did not see him.

      Some people argue that a later start would leave no time for sports. However, practice could move to the lunch break or be a little shorter, and rested players make fewer mistakes anyway.

      In conclusion, starting later would help us to learn and would keep us safe. The school should give it a try next year.
    - |
      Lunch at our school lasts only twenty minutes. Yesterday the line went all the way out of the door and I waited for most of the break. My friend had pizza and I had a sandwich. The tables by the window are always taken. Sometimes we talk about football or about the homework. Last year they painted the walls green and put in a new machine for drinks.
  zh:
    - |
      慢一点，也很好

      如今，人们走路要快，吃饭要快，连读书也恨不得一目十行。可是，快真的总是好的吗？我认为，只有懂得慢下来，我们才能走得更远。

      慢下来，才能把事情做好。我的外公是个木匠，他做一把椅子要花上半个月，每个榫头都要反复打磨。三十年过去了，别人家的椅子换了又换，他做的那把依然结实。可见，功夫是省不得的，时间不会辜负认真的人。

      慢下来，才能发现身边的美。去年春天，我因为脚伤只能慢慢地走去学校，这才第一次看见路边的玉兰是怎样一天天开放的。原来美一直都在，只是匆忙的脚步让我们错过了它。

      所以，让我们放慢脚步吧！用从容的心做事，用安静的眼看世界，人生的路才会越走越宽。
bert:
  en:
    - The [MASK] of a circle is pi times its radius squared.
    - To add two fractions, first find a common [MASK].
    - The square [MASK] of 9 is 3.
