- topic: sharing
  weight: 4
  pick:
    x: "@things"
    box: "@containers"
  state: |
    n = 2..12
    each = 2..15
    total = n * each
    had = 2..total
    got = total - had
  story: |
    1 {A} [had|owned|started with] {had} {x}.
    1 {A} had [some|a few] {x}.
    2 {A.he} [bought|found|won|was given] {got} more.
    2 {B} gave {A.him} another {got}.
    2 {A.he} got some more, which made {total}.
    3 {A.he} [then|] [put|sorted|divided] all of them [equally|evenly] into {n} {box}.
    3 {A.he} stored them all in {box}, {each} in each.
    3 All together they filled {n} {box} of {each}.
  ask: |
    each: How many {x} [are|were] in each {box.2}?
    n: How many {box} did {A} [use|fill|need]?
    had: How many {x} did {A} have at first?
    got: How many more {x} did {A} get?
    total: How many {x} does {A} have now?

- topic: sharing
  weight: 4
  pick:
    x, y: "@things"
    box, bag: "@containers"
  state: |
    n = 2..15
    each = 2..15
    xs = n * each
    m = 2..15
    size = 2..15
    ys = m * size
    all = n + m
    gap = n - m
  story: |
    1 {A} has {xs} {x} and {ys} {y}.
    1 [A shop|A school|A warehouse] has {ys} {y} and {xs} {x}.
    2 The {x} are divided equally among {n} {box}.
    2 The {x} are packed in {box} of {each}.
    2 The {x} go {each} to a {box.2}, and the {y} go {size} to a {bag.2}.
    2 The {x} are shared evenly among {n} {box}, and the {y} among {m} {bag}.
    2 The {y} are put in {bag} of {size}.
    2 The {y} are split into {m} equal {bag}.
  ask: |
    each: How many {x} are in each {box.2}?
    size: How many {y} are in each {bag.2}?
    n: How many {box} of {x} are there?
    m: How many {bag} of {y} are there?
    all: How many {box} and {bag} are used in all?

- topic: sharing
  weight: 3
  pick:
    x, y: "@foods"
    who: [friends/friend, children/child, players/player, guests/guest]
  state: |
    n = 2..12
    each = 2..12
    rest = n * each
    ate = 2..15
    had = rest + ate
    junk = 2..40
  story: |
    1 {A} [made|bought|had] {had} {x}.
    1 {A} had {junk} {y} and {had} {x}.
    1 {A} brought home some {x}.
    2 {A.he} [ate|dropped|saved] {ate} of the {x}.
    2 {A.his} [dog|brother|sister] [ate|took] {ate} {x}.
    3 {n} {who} shared the remaining {x} equally.
    3 {A.he} gave the rest of the {x} to some {who}, who got {each} each.
    3 The {x} that were left were enough for {n} {who} to have exactly {each} apiece.
  ask: |
    each: How many {x} did each {who.2} [get|have]?
    n: How many {who} got {x}?
    rest: How many {x} went to the {who}?
    had: How many {x} were there to start with?

- topic: sharing
  weight: 3
  pick:
    b: [bill, taxi fare, prize, rent, cost of a gift, lemonade stand's profit]
  state: |
    n = 2..9
    each = 4..50
    total = n * each
    a = 2..total
    extra = total - a
  story: |
    1 The {b} [is|comes to] {total} dollars.
    1 The {b} was {a} dollars, and then it went up by {extra} dollars.
    2 {n} [friends|people|partners] [split|share] it [equally|evenly].
    2 It is split evenly, and each person's share is {each} dollars.
  ask: |
    each: How much is each person's share?
    each: How many dollars is that per person?
    n: How many people share it?

- topic: sharing
  weight: 3
  pick:
    v: [read/read/pages, drove/drive/miles, earned/earn/dollars, picked/pick/peppers, wrote/write/lines, sold/sell/tickets, knitted/knit/rows, used/use/gallons of water]
    p: [days/day, weeks/week, hours/hour, months/month]
  state: |
    n = 2..12
    each = 3..40
    total = n * each
    m = 2..12
    next = m * each
  story: |
    1 [In|Over] {n} {p}, {A} {v} {total} {v.3}.
    1 {A} {v} {total} {v.3} in {n} {p}.
    1 It took {A} {n} {p} to {v.2} {total} {v.3}.
    2 {A.he} {v} the same number [each|every] {p.2}.
    2 The amount was the same every {p.2}.
  ask: |
    each: How many {v.3} did {A} {v.2} [each|per|in one|a] {p.2}?
    next: How many {v.3} would {A} {v.2} in {m} {p}?
    m: How many {p} would it take to {v.2} {next} {v.3}?

- topic: sharing
  weight: 3
  pick:
    who: "@people"
    v: [buses/bus, vans/van, boats/boat, cars/car]
  state: |
    n = 2..12
    each = 4..40
    total = n * each
    staff = 2..12
    kids = total - staff
  story: |
    1 {kids} students and {staff} teachers are going on a trip.
    1 {total} people are going on a trip, and {staff} of them are teachers.
    1 Some students are going on a trip with {staff} teachers.
    2 Each {v.2} [holds|carries|seats] {each} people.
    2 They spread out evenly over {n} {v}.
    2 They exactly fill {n} {v} with {each} seats each.
  ask: |
    n: How many {v} do they [need|fill]?
    each: How many people ride in each {v.2}?
    kids: How many students are going?

- topic: sharing
  weight: 2
  pick:
    x: "@things"
  state: |
    n = 2..10
    each = 3..15
    total = n * each
    a = 2..each
    b = each - a
  story: |
    1 {A} deals {total} {x} equally to {n} children.
    1 {n} children are to get equal shares of {total} {x}.
    2 So far each child has {a}.
  ask: |
    b: How many more {x} will each child get?
    each: How many {x} will each child have in the end?

- topic: sharing
  weight: 2
  pick:
    x: "@foods"
  state: |
    n = 2..9
    more = 2..6
    all = n + more
    each = 2..12
    total = all * each
  story: |
    1 {A} has {total} {x} for {n} guests.
    1 {n} people are about to share {total} {x}.
    2 Then {more} more people [arrive|show up|join them], and the {x} are shared equally among all the [guests|people].
    2 More people arrive, and in the end each one gets {each}.
  ask: |
    each: How many {x} does each one get?
    all: How many people share the {x}?
    more: How many more people came?

- topic: sharing
  weight: 2
  pick:
    x: "@things"
    box: "@containers"
  state: |
    n = 3..15
    each = 2..12
    total = n * each
    has = 2..n
    buy = n - has
  story: |
    1 {A} wants to [store|pack|mail] {total} {x}, {each} to a {box.2}.
    1 {A} has {total} {x}, and each {box.2} takes {each}.
    2 {A.he} [has|owns] [only|] {has} {box}.
    2 {A.he} has filled {has} {box} so far.
  ask: |
    buy: How many more {box} does {A} need?
    n: How many {box} does it take for all the {x}?

- topic: sharing
  weight: 2
  pick:
    x: [candles, soaps, bracelets, cookies, cards]
  state: |
    n = 3..15
    each = 2..12
    total = n * each
    sold = 2..n
    stay = n - sold
    price = 2..9
    money = n * price
  story: |
    1 {A} made {total} {x} for a craft fair and bagged them in sets of {each}.
    2 {A.he} sold {sold} of the sets.
    2 {A.he} sold every set for {price} dollars.
    2 {stay} sets did not sell.
  ask: |
    n: How many sets did {A} make?
    stay: How many sets were left?
    sold: How many sets did {A} sell?
    money: How much money did {A} take in?

- topic: sharing
  weight: 2
  pick:
    x: "@things"
  state: |
    groups = 2..8
    size = 2..6
    kids = groups * size
    each = 2..9
    per = size * each
    total = groups * per
  story: |
    1 A teacher divides {total} {x} equally among {groups} groups.
    1 A teacher gives each of {groups} groups {per} {x}.
    2 Each group has {size} students, who share their {x} evenly.
    2 Within each group, every student gets {each}.
  ask: |
    per: How many {x} does each group get?
    each: How many {x} does each student get?
    kids: How many students are there?
    size: How many students are in a group?
    total: How many {x} are handed out?

- topic: sharing
  weight: 2
  pick:
    x: [bricks, coins, books, pancakes, blocks]
    u: [millimeters, centimeters]
  state: |
    n = 3..20
    each = 2..12
    total = n * each
  story: |
    1 A stack of {n} identical {x} is {total} {u} high.
    1 {A} piles up {x} that are each {each} {u} thick. The pile is {total} {u} high.
    1 {A} stacks {n} {x}, each {each} {u} thick.
  ask: |
    each: How thick is each one?
    n: How many {x} are in the pile?
    total: How high is the stack?

- topic: sharing
  weight: 2
  pick:
    x: "@things"
  state: |
    n = 2..12
    each = 2..12
    rest = n * each
    a = 2..20
    b = 2..20
    had = rest + a + b
  story: |
    1 {A} had {had} {x}.
    2 {A.he} gave {a} to {B} and {b} to {C}.
    2 {A.he} lost {a} and sold {b}.
    3 {A.he} arranged the rest in {n} equal rows.
    3 {A.he} laid the rest out in rows of {each}.
  ask: |
    each: How many {x} were in each row?
    n: How many rows did {A} make?
    rest: How many {x} did {A} still have?

- topic: sharing
  weight: 2
  pick:
    x: "@things"
    who: [friends/friend, cousins/cousin, pupils/pupil]
  state: |
    n = 2..15
    each = 2..15
    total = n * each
    junk = 2..60
  story: |
    1 [You have|Imagine you have|Suppose you are given] {total} {x}.
    1 You have {total} {x} and {junk} dollars.
    2 You want to give the same number to each of your {n} {who}, keeping none.
    2 You give {each} to every {who.2} you meet until they run out.
  ask: |
    each: How many should you give to each?
    each: How many {x} will one {who.2} have?
    n: How many {who} can you give {x} to?
