- topic: separate
  weight: 3
  pick:
    x, y: "@things"
    p: [lost/lose, sold/sell, gave away/give away, donated/donate, threw out/throw out]
  state: |
    x0 = 20..150
    y0 = 20..150
    xg = 2..x0
    yg = 2..y0
    xl = x0 - xg
    yl = y0 - yg
    gap = xl - yl
    gone = xg + yg
    dg = yg - xg
  story: |
    1 {A} [had|owned|started the year with] {x0} {x} and {y0} {y}.
    1 In {A}'s closet there were {y0} {y} and {x0} {x}.
    2 {A.he} {p} {xg} {x} and {yg} {y}.
    2 {A.he} {p} {yg} of the {y}. {A.he} also {p} {xg} of the {x}.
    2 {A.he} {p} some of each. Now {A.he} has [{xl} {x} and {yl} {y}|{yl} {y} and {xl} {x}].
  ask: |
    xl: How many {x} does {A} have left?
    yl: How many {y} does {A} still have?
    xg: How many {x} did {A} {p.2}?
    yg: How many {y} did {A} {p.2}?
    gap: How many more {x} than {y} does {A} have [left|now]?
    gone: How many {x} and {y} did {A} {p.2} in all?
    dg: How many more {y} than {x} did {A} {p.2}?

- topic: separate
  weight: 2
  pick:
    x: "@things"
  state: |
    a0 = 10..90
    b0 = 10..90
    ag = 2..a0
    bg = 2..b0
    a1 = a0 - ag
    b1 = b0 - bg
    gap = a1 - b1
    gone = ag + bg
    left = a1 + b1
  story: |
    1 {A} had {a0} {x} and {B} had {b0}.
    1 {B} started with {b0} {x}, while {A} started with {a0}.
    2 {A} [sold|lost|used] {ag} {x}, and {B} gave away {bg}.
    2 {B} gave away {bg} of {B.his} {x}. {A} gave away {ag}.
    2 Each of them gave some away. {A} now has {a1} and {B} has {b1}.
  ask: |
    a1: How many {x} does {A} have left?
    b1: How many {x} does {B} have now?
    bg: How many {x} did {B} give away?
    gap: How many more {x} does {A} have than {B} now?
    gone: How many {x} did the two of them part with?
    left: How many {x} do they have left altogether?

- topic: separate
  weight: 2
  pick:
    k: [birds/in a tree/flew away/fly away, children/in the pool/got out/get out, cows/in the pasture/went into the barn/go into the barn, people/at a party/went home/go home, butterflies/in the garden/fluttered off/flutter off, cars/in a lot/drove off/drive off, penguins/on the ice/dived into the sea/dive into the sea]
  state: |
    a = 3..40
    b = 2..30
    gone = a + b
    left = 2..50
    start = gone + left
    over = gone - left
  story: |
    1 [{start}|{start}|Some] {k} were {k.2}.
    2 {gone} [of them|{k}] {k.3}.
    2 {a} {k.3}. Then {b} more {k.3}.
    2 [Some|Several] {k.3}.
    3 {left} {k} [stayed|were still {k.2}].
    3 -
  ask: |
    left: How many {k} [did not {k.4}|were still {k.2}|stayed behind]?
    gone: How many {k} {k.3} [in all|]?
    start: How many {k} were {k.2} [at first|in the beginning]?
    over: How many more {k} {k.3} than stayed?

- topic: separate
  pick:
    x: [sheets of paper, paper cups, napkins, straws, envelopes, craft sticks]
  state: |
    a = 10..150
    b = 10..150
    used = a + b
    left = 10..300
    start = used + left
  story: |
    1 Our class [opened|bought] a pack of [{start}|{start}|] {x}.
    2 We [used|went through] {a} last week and {b} this week.
    2 We have used {used} of them.
    2 We used {a} last week and more this week.
    3 We have {left} left.
    3 -
  ask: |
    left: How many {x} do we have left?
    used: How many {x} have we used [up|so far]?
    start: How many {x} came in the pack?
    b: How many did we use this week?

- topic: separate
  weight: 2
  pick:
    x, y: "@things"
  state: |
    left = 2..60
    out = 2..50
    start = left + out
    other = 2..40
  story: |
    1 [A box contains|A bag holds|There are] {start} {x} [and {other} {y}|].
    1 A box contains some {x} [and {other} {y}|].
    2 {A} [takes out|removes|takes away] [{out}|{out}|some] {x}.
    2 {out} {x} are [removed|taken out].
  ask: |
    left: How many {x} [will be left|remain|are there now]?
    out: If {left} {x} remain, how many were [removed|taken]?
    start: If {left} {x} are left, how many were there [before|originally]?

- topic: separate
  pick:
    x: [stuffed animals, books, shirts, toy cars, puzzles]
  state: |
    keep = 3..40
    out = 2..50
    start = keep + out
    other = 2..9
  story: |
    1 {A} has {start} {x} [on {other} shelves|], and that is too many.
    1 {A} owns {start} {x} and is about to move.
    2 {A.he} [has room for only|wants to keep just|can take only] {keep}.
    2 {A.he} [will|is going to|plans to] give away {out} of them.
  ask: |
    out: How many {x} [must|will] {A.he} give away?
    keep: How many {x} will {A.he} [keep|have left]?

- topic: separate
  pick:
    x: [apples, eggs, peaches, light bulbs, vases, tomatoes]
  state: |
    bad = 3..60
    small = 2..50
    out = bad + small
    good = 50..600
    total = out + good
    gap = good - out
  story: |
    1 An inspector checked [{total}|{total}|a shipment of] {x}.
    2 {bad} were rejected for being damaged and {small} others for being too small.
    2 {out} of them were [rejected|thrown away].
    3 The other {good} passed.
    3 The rest passed.
  ask: |
    good: How many {x} passed?
    out: How many {x} did not pass?
    total: How many {x} were checked?
    gap: How many more {x} passed than failed?

- topic: separate
  pick:
    x: [candle, icicle, pencil, stick of chalk]
  state: |
    left = 2.5..15.5
    gone = 0.5..8.5
    start ~ left + gone
    hours = 2..9
  story: |
    1 A {x} was {start} centimeters long [this morning|{hours} hours ago].
    1 {A} measured a {x} this morning.
    2 Now it is [{gone} centimeters shorter|only {left} centimeters long].
    2 It has lost {gone} centimeters and now measures {left} centimeters.
  ask: |
    left: How long is it now?
    gone: How much shorter is it now?
    start: How long was it before?

- topic: separate
  weight: 2
  pick:
    x: [pencil, eraser, sticker, lollipop, whistle, balloon]
    y: [ruler, gumball, bookmark, marble]
  state: |
    a = 10..45
    b = 5..35
    spent = a + b
    left = 3..40
    start = spent + left
  story: |
    1 {A} has [{start} cents|{start} cents|a few coins].
    2 {A.he} buys a {x} for {a} cents and a {y} for {b} cents.
    2 {A.he} spends {spent} cents on a {x} and a {y}.
    2 {A.he} pays {a} cents for a {x} and buys a {y} too.
    3 {A.he} has {left} cents left over.
    3 -
  ask: |
    left: How many cents does {A} have left?
    spent: How much does {A} spend?
    b: What does the {y} cost?
    start: How much money did {A} start with?
