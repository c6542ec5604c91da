import os
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
import yaml

from chalkwork.tokenization.expressions import count_operators, evaluate, format_expression, leaves
from chalkwork.tokenization.quantities import find_quantities
from chalkwork.training.solver.generator import ProblemGenerator, WordingError, relations
from chalkwork.training.solver.generator.__main__ import main
from chalkwork.training.solver.generator.checker import check
from chalkwork.training.solver.generator.lexicon import FOLDER, read_data, word_list
from chalkwork.training.solver.generator.narrator import Narrator
from chalkwork.training.solver.generator.numerals import Numerals, in_words
from chalkwork.training.solver.generator.scenario import TOPICS, shipped_files
from chalkwork.training.solver.generator.surface import as_request, split_sentences, vary
from chalkwork.training.solver.generator.templates import by_told, choose, parse_template
from chalkwork.training.solver.generator.world import World, compute

PENS = {
    "topic": "separate",
    "state": "had = 30..30\ngone = 21..21\nleft = had - gone",
    "story": "1 {A} had {had} pens.\n1 {A} had some pens.\n2 {A.he} lost {gone} pens.\n2 {A.he} lost some pens.",
    "ask": "left: How many pens are left?",
}


@pytest.fixture(scope="module")
def generator():
    return ProblemGenerator()


@pytest.fixture(scope="module")
def problems(generator):
    return [generator.problem(seed) for seed in range(4000)]


@pytest.fixture(scope="module")
def answerable(problems):
    return [problem for problem in problems if problem.expression is not None]


@pytest.fixture
def write(tmp_path):
    def write(*scenarios):
        path = tmp_path / "wording.yaml"
        path.write_text(yaml.safe_dump(list(scenarios)))
        return path

    return write


def test_a_problem_depends_only_on_its_seed(problems):
    fresh = ProblemGenerator()
    assert [fresh.problem(seed) for seed in reversed(range(100))] == problems[99::-1]
    assert fresh.problem("a") == fresh.problem("a") != fresh.problem("b")
    assert len({problem.question for problem in problems}) > 0.99 * len(problems)


def test_problems_are_the_same_under_another_hash_seed():
    command = [sys.executable, "-m", "chalkwork.training.solver.generator", "--show", "200", "--seed", "1"]
    runs = [
        subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": seed}, capture_output=True, text=True).stdout
        for seed in "12"
    ]
    assert runs[0] == runs[1] and runs[0].count(" = ") > 50


@pytest.mark.parametrize("path", shipped_files(), ids=lambda path: path.name)
def test_shipped_wording_has_no_faults(path):
    assert check([path]).faults == []


def test_answers_are_the_values_of_their_expressions(problems):
    for problem in problems:
        assert problem.answer == (None if problem.expression is None else evaluate(problem.expression))
        assert problem.answer is None or problem.answer > 0


def test_every_leaf_is_a_quantity_or_a_constant_of_the_topic(generator, answerable):
    constants = {topic: {100} for topic in TOPICS}
    for scenario in generator.scenarios:
        for rule in scenario.world.rules:
            constants[scenario.topic].update(relations.leaves(rule.formula))
    for problem in answerable:
        found = {quantity.value for quantity in find_quantities(problem.question)}
        assert set(leaves(problem.expression)) <= found | constants[problem.topic], problem.question


def test_no_markup_reaches_the_text(problems):
    for problem in problems:
        assert not re.search(r"[\[\]{}|]|  | [,?]|^[a-z ]", problem.question), problem.question


def test_every_topic_appears(problems):
    assert {problem.topic for problem in problems} == set(TOPICS)


def test_mix_of_operators_declines_and_irrelevant_quantities(problems, answerable):
    counts = Counter(count_operators(problem.expression) for problem in answerable)
    assert set(counts) <= {1, 2, 3, 4, 5}
    assert [counts[n] / len(answerable) for n in (1, 2, 3, 4)] == pytest.approx([0.42, 0.40, 0.13, 0.05], abs=0.045)
    assert 1 - len(answerable) / len(problems) == pytest.approx(0.08, abs=0.015)
    distracted = [
        problem
        for problem in answerable
        if {each.value for each in find_quantities(problem.question)} - {1, *leaves(problem.expression)}
    ]
    assert len(distracted) / len(answerable) == pytest.approx(0.4, abs=0.08)


def test_a_story_is_declined_exactly_when_it_lacks_a_fact_or_a_question(write):
    generator = ProblemGenerator([write(PENS)])
    outcomes = Counter()
    for problem in map(generator.problem, range(600)):
        complete = "some pens" not in problem.question and "many pens" in problem.question
        outcomes[complete, problem.expression and format_expression(problem.expression)] += 1
    assert set(outcomes) == {(True, "30 - 21"), (False, None)}


def test_a_percentage_is_answered_in_percent(write):
    scenario = {
        "topic": "percentages",
        "state": "rate = 25%\nwhole = 80..80\npart = whole * rate",
        "story": "1 {part} of {whole} pens are red.",
        "ask": "rate: What percent are red?",
    }
    problem = ProblemGenerator([write(scenario)]).problem(0)
    assert (format_expression(problem.expression), problem.answer) == ("20 / 80 * 100", 25)


def test_every_variable_that_stands_once_is_solved_for():
    rng = Random(0)
    for _ in range(200):
        parts = list("abcd")
        while len(parts) > 1:
            index = rng.randrange(len(parts) - 1)
            parts[index : index + 2] = [f"({parts[index]} {rng.choice('+-*/')} {parts[index + 1]})"]
        formula = relations.parse_formula(parts[0])
        values = {name: Fraction(rng.randrange(1, 10**6), 7) for name in "abcd"}
        values["x"] = evaluate(relations.to_expression(formula, values))
        rules = relations.rules_of("x", formula)
        assert {rule.result: compute(rule.formula, values) for rule in rules} == values


def test_derivation_takes_the_shortest_way_and_never_undoes_rounding():
    world = World(["a = 2..9", "b = 2..9", "c = a * b", "d = c + a", "e = ceil(d / b)", "f = a * a"])
    assert relations.derive(world.rules, frozenset("abd"))["c"] == ("*", "a", "b")
    assert relations.derive(world.rules, frozenset("ad"))["b"] == ("/", ("-", "d", "a"), "a")
    assert set(relations.derive(world.rules, frozenset("bef"))) == set("bef")


def test_simultaneous_equations_count_as_determined():
    world = World(["a = 2..9", "b = 2..9", "c = 2..9", "total = a + b", "gap = a - b", "all = total + c"])
    assert world.determines({"total", "gap"}, "a")
    assert not world.determines({"total", "c", "all"}, "a")
    assert not world.determines({"total", "gap"}, "all")


def test_worlds_keep_to_their_state():
    world = World(["a = 2..40", "b = 2..a", "c = a / b", "price = 0.25..9.75", "cost ~ price / b", "r = 41 mod b"])
    for seed in range(50):
        values = world.sample(Random(seed))
        assert values["a"] == values["b"] * values["c"] and type(values["c"]) is int
        assert Fraction(1, 4) <= values["price"] <= Fraction(39, 4) and values["cost"] * 100 % 1 == 0
        assert values["r"] == 41 % values["b"] > 0


def test_choices_nest_and_may_hide_a_variable():
    template = parse_template("[a [b|c]|{n}|] d")
    assert {choose(template, Random(seed)) for seed in range(50)} == {"a b d", "a c d", "{n} d", " d"}
    (told,) = by_told([template], frozenset("n"))[frozenset("n")]
    assert choose(told, Random(0)) == "{n} d"


def narrate(text, seed=0):
    world, rng = World(["price = 2.5..2.5", "part = 2/4", "rest ~ 1 - part"]), Random(seed)
    words = {"fruit": ("apples", "apple")}
    return Narrator(words, Numerals(world, world.sample(rng), rng), rng).tell(split_sentences(text))


def test_articles_capitals_and_numbers():
    text = "a {fruit.2} costs ${price} a unit . Team A is {price} m off. {fruit} are {part} or {rest} of it."
    assert narrate(text) == "An apple costs $2.50 a unit. Team A is 2.5 m off. Apples are 2/4 or 1/2 of it."
    assert [find_quantities(f"Take {in_words(n)} pens.")[0].value for n in range(2, 100)] == list(range(2, 100))


def test_a_pronoun_becomes_the_name_where_it_is_unclear():
    outcomes = set()
    for seed in range(40):
        match = re.fullmatch(
            r"(.+) met (.+) with (his|her) dog\. (.+) left\.",
            narrate("{A.he} met {B} with {A.his} dog. {A.he} left.", seed),
        )
        assert match[1] not in ("He", "She", match[2])
        assert match[4] in (match[1], "He" if match[3] == "his" else "She")
        outcomes.add(match[4] == match[1])
    assert outcomes == {True, False}


def test_rewording_folds_only_plain_sentences():
    def rewordings(statement):
        return {" ".join(vary([statement, "How many are left?"], Random(seed))) for seed in range(200)}

    assert rewordings("There are {n} pens.") >= {
        "If there are {n} pens, how many are left?",
        "How many are left if there are {n} pens?",
        "How many are left? There are {n} pens.",
    }
    for statement in ("Later, {A} lost {n}.", "Paris has {n} pens."):
        assert all(statement in text for text in rewordings(statement))


@pytest.mark.parametrize(
    ("question", "ending"),
    [
        ("How many {t} does {A} have now?", " how many {t} {A} has now"),
        ("How much will {A.he} pay?", " how much {A.he} will pay"),
        ("How many pens are there in all?", " how many pens there are in all"),
        ("What is the total?", " the total"),
        ("How many pens did {A} lose?", "How many pens did {A} lose"),
    ],
)
def test_requests_keep_their_grammar(question, ending):
    assert as_request(question, Random(0))[:-1].endswith(ending)


def test_the_lexicon_has_every_documented_list_and_no_name_is_a_number():
    readme = (FOLDER / "wording" / "README.md").read_text(encoding="utf-8")
    for name in re.findall(r"`@(\w+)`", readme):
        entries = word_list(name)
        assert len(set(entries)) == len(entries) >= 7 and len(set(map(len, entries))) == 1
    names = [name for group in read_data("lexicon.yaml")["people"]["first names"].values() for name in group]
    assert len(set(names)) == len(names) >= 300
    assert find_quantities(" ".join(names)) == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"topic": "magic"}, "found 'magic'"),
        ({"story": "1 {A} had {many} pens."}, "unknown placeholder {many}"),
        ({"story": "1 {c.2} pens.", "pick": {"c": "@colors"}}, "unknown placeholder {c.2}"),
        ({"story": "1 [a|b pens."}, "expected ']'"),
        ({"pick": {"c": "@colours"}}, "found @colours"),
        ({"shuffle": [[1, 7]]}, "found shuffle"),
        ({"state": "had = gone + 1"}, "earlier variable"),
        ({"state": "had = 2..9\ngone = had ** 2"}, "found 'had ** 2'"),
        ({"state": "had = 2..9\ngone = 20..30\nleft = had - gone"}, "worlds"),
        ({"ask": "had: How many at first?"}, "`had` can never be answered"),
        ({"story": "1 {had}% less {gone}%."}, "not a quantity"),
    ],
)
def test_the_checker_reports_a_fault_and_goes_on(write, change, fault):
    report = check([write({**PENS, **change}, PENS, {**PENS, "weight": 0})])
    assert report.faults[0].startswith("wording.yaml:1 (1 ") and fault in report.faults[0]
    assert "positive weight" in report.faults[-1]


def test_the_generator_names_the_place_of_a_fault(write):
    with pytest.raises(WordingError, match=r"wording\.yaml:1: expected one of the topics"):
        ProblemGenerator([write({**PENS, "topic": "magic"})])


def test_the_command_shows_problems_and_fails_on_faults(write, tmp_path, capsys):
    assert main([str(write(PENS)), "--show", "5", "--seed", "0"]) == 0
    assert "30 - 21 = 9" in capsys.readouterr().out
    assert main([str(tmp_path / "missing.yaml")]) == 1
