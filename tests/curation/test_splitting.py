from collections import Counter

from eval.datasets.curation.splitting import Unit, choose_benchmark


def units(count, category, entities=2, linked="plain"):
    name = f"{category}-{linked}"
    return [
        Unit(f"{name}{n}", (category, linked), f"{category}{n % entities}") for n in range(count)
    ]


def test_each_stratum_gives_30_percent():
    rows = units(100, "a") + units(50, "a", linked="linked") + units(30, "b")
    chosen = choose_benchmark(rows, seed=1)
    assert Counter(row.stratum for row in rows if row.id in chosen) == {
        ("a", "plain"): 30,
        ("a", "linked"): 15,
        ("b", "plain"): 9,
    }


def test_every_entity_is_in_the_benchmark_even_past_its_share():
    rows = units(20, "a", entities=10) + units(80, "b")
    chosen = choose_benchmark(rows, seed=1)
    assert {row.entity for row in rows if row.id in chosen} == {row.entity for row in rows}
    assert len(chosen) == 30


def test_the_seed_alone_decides():
    rows = units(60, "a")
    assert choose_benchmark(rows, 1) == choose_benchmark(rows[::-1], 1) != choose_benchmark(rows, 2)


def test_a_question_asked_twice_stays_on_one_side():
    rows = [Unit(str(n), ("a",), "fig", opening=f"question {n // 2}") for n in range(40)]
    chosen = choose_benchmark(rows, seed=1)
    assert len(chosen) == 12
    assert all(str(int(id) ^ 1) in chosen for id in chosen)
