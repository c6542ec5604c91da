- topic: averages
  weight: 2
  pick:
    s, t: [math, spelling, science, history]
  state: |
    a = 60..100
    b = 60..100
    c = 60..100
    total = a + b + c
    mean = total / 3
    other = 60..100
  story: |
    1 {A} scored {a}, {b} and {c} on [three|{A.his}] {s} tests.
    1 {A}'s marks in {s} were {a}, {b} and {c}.
    1 {A} got {a} and {b} on the first two {s} tests. After the third test {A.his} average was {mean}.
    2 {B} scored {other} in {t}.
    2 -
  ask: |
    mean: [What was {A}'s [average|mean] score?|Find the average of {A}'s scores.]
    c: What did {A} score on the third test?
    total: How many points did {A} score in all?
- topic: averages
  weight: 2
  pick:
    m: [visitors/a museum had, loaves/a bakery sold, letters/a carrier delivered, fish/a boat caught, calls/an office received]
  state: |
    a = 10..90
    b = 10..90
    c = 10..90
    d = 10..90
    total = a + b + c + d
    mean = total / 4
  story: |
    1 {m.2} {a} {m} on Monday, {b} on Tuesday, {c} on Wednesday and {d} on Thursday.
    1 On four days in a row, {m.2} {a}, {b}, {c} and {d} {m}.
  ask: |
    mean: [What was the [average|mean] number of {m} per day?|On average, how many {m} was that a day?]
    total: How many {m} was that altogether?
- topic: averages
  weight: 2
  pick:
    g: [points/games/game/scored, miles/days/day/drove, pages/nights/night/read, dollars/weeks/week/earned, laps/practices/practice/swam]
  state: |
    mean = 4..60
    count = 3..15
    total = mean * count
    best = 61..80
  story: |
    1 {A} {g.4} a total of {total} {g} in {count} {g.2}.
    1 Over {count} {g.2}, {A} {g.4} an average of {mean} {g} per {g.3}.
    1 {A} {g.4} {total} {g} in all, averaging {mean} {g} a {g.3}.
    2 {B} {g.4} {best} {g}.
    2 -
  ask: |
    mean: [On average, how many {g} per {g.3} was that for {A}|What was {A}'s average per {g.3}]?
    total: What was {A}'s total number of {g}?
    count: How many {g.2} did it take {A}?
- topic: averages
  pick:
    g: [puppies/puppy, pumpkins/pumpkin, parcels/parcel, suitcases/suitcase]
    u: [pounds, kg, kilograms]
  state: |
    a = 2.0..19.9
    b = 2.0..19.9
    total ~ a + b
    mean ~ total / 2
  story: |
    1 Two {g} weigh {a} {u} and {b} {u}.
    1 One {g.2} weighs {a} {u} and another weighs {b} {u}.
    1 The average weight of two {g} is {mean} {u}. One of them weighs {a} {u}.
  ask: |
    mean: What is their [average|mean] weight?
    b: How much does the other one weigh?
    total: What is their combined weight?
- topic: averages
  state: |
    a = 40..85
    b = 40..85
    c = 40..85
    d = 40..85
    e = 40..85
    mean = (a + b + c + d + e) / 5
  story: |
    1 The [high|noon] temperatures from Monday to Friday were {a}, {b}, {c}, {d} and {e} degrees.
    1 Five children measured their jumps as {a}, {b}, {c}, {d} and {e} inches.
    1 A bowler's scores were {a}, {b}, {c}, {d} and {e}.
  ask: |
    mean: [Find the mean.|What was the average?]
- topic: averages
  pick:
    g: [boxes/box/pounds, players/player/kilograms, calves/calf/pounds]
  state: |
    count = 3..9
    mean = 30..80
    total = count * mean
    extra = 30..90
    whole = total + extra
  story: |
    1 The average weight of {count} {g} is {mean} {g.3}.
    1 {count} {g} weigh {total} {g.3} together.
    2 Another {g.2} weighs {extra} {g.3}.
  ask: |
    whole: What is the total weight with the extra {g.2} included?
    total: What is the total weight of the {g} without the extra one?
    mean: What is the average weight of the {g}, leaving out the extra one?
