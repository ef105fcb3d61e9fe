import pickle
import random
import shutil
import subprocess

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nounsense.errors import InputError, ModelError
from nounsense.relations.kim_baldwin import (
    Csim,
    CsimCT,
    CsimScollCT,
    Hybrid,
    Scoll,
    ScollCT,
    similarity,
)
from nounsense.relations.kim_baldwin.cascades import HYBRID_STEPS
from nounsense.relations.kim_baldwin.instances import Instance, expand, noun_of, text_of
from nounsense.relations.protocol import Context, Pair
from nounsense.relations.store import load_model, save_model
from nounsense.words.wu_palmer import wu_palmer

SYSTEMS = [Scoll, ScollCT, Csim, CsimCT, CsimScollCT, Hybrid]
TRAINING = {
    "automobile factory": "makes",
    "honey bee": "makes",
    "apple juice": "from",
    "olive oil": "from",
    "wine bottle": "holds",
    "fruit basket": "holds",
    "coal wagon": "holds",
}
NOUNS = ["car", "truck", "pear", "milk", "jar", "box", "mill", "wasp", "cider", "idea", "qwzx"]
pairs = st.tuples(st.sampled_from(NOUNS), st.sampled_from(NOUNS))


def trained(system, **options):
    return system(**options).fit(list(TRAINING), list(TRAINING.values()))


def steps(model, compounds):
    return [evidence.step for evidence in model.explain(compounds)]


def scoll_answers(rows, queries):
    """Each row is two features and a class. The features become words that WordNet lacks."""

    def compound(features):
        return f"qq{features[0]} qq{features[1]}"

    model = Scoll().fit(list(map(compound, rows)), [row[2] for row in rows])
    return model.predict(list(map(compound, queries))).tolist()


@pytest.mark.parametrize(
    ("rows", "query", "answer"),
    [
        ("axA axA axB byB bzB", "ax", "A"),
        ("axA byB czB dwC", "qq", "B"),
        ("axA ayB czC dwC evC", "aq", "C"),
        ("axA ayB czC dwC evC fuB gtB hsD", "aq", "B"),
        ("axA ayB czC dwC evC fuD gtD hsD", "aq", "A"),
        ("axB ayA", "aq", "B"),
    ],
)
def test_scoll_backs_off_as_timbl_is_known_to(rows, query, answer):
    assert scoll_answers(rows.split(), [query]) == [answer]


@pytest.mark.skipif(not shutil.which("timbl"), reason="needs timbl")
@pytest.mark.parametrize("seed", range(40))
def test_scoll_agrees_with_timbl(seed, tmp_path):
    choose = random.Random(seed).choice
    rows = [choose("abcde") + choose("uvwxy") + choose("ABC") for _ in range(3 + seed)]
    queries = [first + second + "A" for first in "abcdeq" for second in "uvwxyq"]
    for name, lines in {"train": rows, "test": queries}.items():
        (tmp_path / name).write_text("".join(",".join(line) + "\n" for line in lines))
    command = ["timbl", "-f", "train", "-t", "test", "-o", "out"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    expected = [line[-1] for line in (tmp_path / "out").read_text().split()]
    assert scoll_answers(rows, queries) == expected


def test_scoll_gives_equation_1_for_a_seen_pair_of_senses():
    model = Scoll().fit(
        ["car factory", "automobile mill", "auto factory", "dog food"], list("aabb")
    )
    np.testing.assert_allclose(model.predict_proba(["motorcar factory"]), [[2 / 3, 1 / 3]], 1e-5)


def test_sense_keys_count_for_scoll_and_not_for_csim():
    def bank(key):
        return Pair(("bank", "wall")).given(Context(modifier_sense=key))

    slope, lender = bank("bank%1:17:01::"), bank("bank%1:14:00::")
    queries = [slope, lender, bank(None), bank("bank%2:40:00::")]
    rows = [lender, slope], ["lender", "slope"]
    assert Scoll().fit(*rows).predict(queries).tolist() == ["slope", "lender", "slope", "slope"]
    for system in (Csim, CsimCT):
        np.testing.assert_allclose(system().fit(*rows).predict_proba(queries), 0.5, 1e-5)


def test_expansion_replaces_one_noun_at_a_time():
    seed = noun_of("automobile"), noun_of("factory")
    generated = expand([Instance(seed, 3, seed)])
    texts = {text_of(instance.nouns) for instance in generated}
    assert {"car factory", "motor vehicle factory", "truck factory", "automobile plant"} <= texts
    for instance in generated:
        assert sum(new != old for new, old in zip(instance.nouns, seed, strict=True)) == 1
        assert (instance.target, instance.origin) == (3, seed)


@pytest.mark.parametrize(("system", "step"), [(ScollCT, "both senses"), (CsimScollCT, "csim")])
def test_a_generated_match_is_traced_to_its_seed(system, step):
    (evidence,) = trained(system).explain(["motorcycle factory"])
    assert evidence.step.startswith(step)
    assert evidence.neighbours[0].compound == "automobile factory"


@given(pairs.filter(lambda pair: "qwzx" not in pair), st.floats(0, 1))
def test_csim_is_equation_3(pair, alpha):
    modifiers, heads = zip(*map(str.split, TRAINING), strict=True)
    s1, s2 = wu_palmer([pair[0]], modifiers)[0], wu_palmer([pair[1]], heads)[0]
    scores = (alpha * s1 + s1) * ((1 - alpha) * s2 + s2) / 2
    (neighbour,) = trained(Csim, alpha=alpha).explain([pair])[0].neighbours
    assert neighbour.compound == list(TRAINING)[scores.argmax()]
    assert neighbour.similarity == pytest.approx(scores.max(), 1e-5)


def test_generated_instances_are_weighted():
    def match(weight):
        return trained(CsimScollCT, weight=weight).explain(["motorcycle factory"])[0]

    assert match(1).step == "csim, via motorcycle factory"
    assert match(0.95).neighbours[0].similarity == pytest.approx(
        0.95 * match(1).neighbours[0].similarity
    )
    assert match(0.1).step == "csim"


def test_beside_an_unknown_word_the_other_noun_decides():
    assert trained(Csim).predict(["qwzx factory", "qwzx juice"]).tolist() == ["makes", "from"]
    assert trained(Csim).predict(["qwzx xzwq"]).tolist() == ["holds"]  # the commonest class
    model = Csim().fit(["qwzx box", "xzwq box", "dog box"], list("abc"))
    assert model.predict(["XZWQ box"]).tolist() == ["b"]


def test_hybrid_takes_its_steps_in_order():
    model = trained(Hybrid, alpha=0, threshold=1)  # only words that share a sense are near enough
    # The insect is a sister of "bee", but it is not the first sense of "wasp".
    compounds = ["car factory", "machine factory", "honey ant", "honey wasp", "idea wasp"]
    assert [step.partition(",")[0] for step in steps(model, compounds)] == list(HYBRID_STEPS)
    assert model.predict(compounds[:4]).tolist() == ["makes"] * 4


CHAIN = ["pear juice", "pear nectar"]


def test_csim_ct_learns_from_the_batch_but_keeps_nothing():
    model = trained(CsimCT)
    alone = model.explain(CHAIN[1:])
    _, second = model.explain(CHAIN)
    assert model.transductive
    assert second.step.endswith("via pear juice")
    assert second.neighbours[0].compound == "apple juice"
    assert "via" not in alone[0].step
    assert model.explain(CHAIN[1:]) == alone


def test_csim_ct_holds_the_threshold_while_it_tags_under_a_tenth():
    model = trained(CsimCT)
    assert steps(model, CHAIN + ["idea qwzx"] * 9)[1].startswith("threshold 0.90")
    assert steps(model, CHAIN + ["idea qwzx"] * 8)[1].startswith("threshold 0.85")


@settings(max_examples=20)
@given(st.lists(pairs, min_size=2, max_size=12), st.randoms())
def test_csim_ct_ignores_order_and_block_size(batch, randomness):
    expected = dict(zip(batch, trained(CsimCT).explain(batch), strict=True))
    rows = list(TRAINING.items())
    randomness.shuffle(rows)
    randomness.shuffle(batch)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(similarity, "_CELLS", 1)
        found = CsimCT().fit(*zip(*rows, strict=True)).explain(batch)
    assert found == [expected[pair] for pair in batch]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_saved_or_pickled_model_answers_the_same(system, tmp_path):
    lender = Pair(("bank", "wall")).given(Context("bank%1:14:00::", "?"))
    model = system().fit([*TRAINING, lender, "qwzx jar"], [*TRAINING.values(), "x", "y"])
    queries = [lender, "bank wall", "qwzx jar", *zip(NOUNS, reversed(NOUNS), strict=True)]
    save_model(model, tmp_path / "model")
    for copy in (load_model(tmp_path / "model"), pickle.loads(pickle.dumps(model))):
        np.testing.assert_array_equal(copy.predict_proba(queries), model.predict_proba(queries))
        assert copy.explain(queries) == model.explain(queries)
    for label, evidence in zip(model.predict(queries), model.explain(queries), strict=True):
        assert {neighbour.label for neighbour in evidence.neighbours} <= {label}
    assert model.explain([]) == []


@pytest.mark.parametrize(
    "options", [{"alpha": 2}, {"weight": -1}, {"threshold": float("nan")}, {"scale": "first"}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        trained(Hybrid, **options)


def test_an_untrained_system_says_so():
    with pytest.raises(ModelError, match="not trained"):
        Csim().explain(["olive oil"])
