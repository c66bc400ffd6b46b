"""From features to calibrated probabilities, with room left for "something else"."""

import numpy as np

from agent.policy.clues import FROM_SYMPTOMS
from agent.policy.weights import Weights
from agent.reading.intent import told_symptoms
from agent.state import Case
from retrieval.handbook.profiles import Column
from retrieval.knowledge import Knowledge

# The chance of "yes" to a cause's own check question: if it is the cause, and at the least if not.
YES_IF_CAUSE, YES_OTHERWISE = 0.85, 0.08
# A gardener who asks how to treat a named problem has set the subject. The development cases
# cannot teach this, since they hold only questions that needed a diagnosis.
NAMED_SUBJECT = 3.0
HAS_AN_ENTRY = 0.85


def probabilities(
    features: dict[str, Column], case: Case, weights: Weights, knowledge: Knowledge
) -> Column:
    """One probability for each cause. What is left of 1 is a cause outside the handbook."""
    subject = NAMED_SUBJECT * features["named"] * (case.intent == "manage")
    belief = _softmax(_scores(features, weights) + subject, weights.bias)
    if case.refs("photo_resembles") and not told_symptoms(case):
        belief = HAS_AN_ENTRY * prior(features, weights)  # "what is this?" matches only by chance
    for likelihood in _answers(case, knowledge):
        # An unlisted cause explains an answer about as well as the listed ones do on average.
        typical = likelihood @ belief / belief.sum()
        belief = updated(belief, np.append(likelihood, (typical + likelihood.mean()) / 2))
    return belief


def prior(features: dict[str, Column], weights: Weights) -> Column:
    """The belief from plant, place, season and commonness alone."""
    scores = _scores({n: f * (n not in FROM_SYMPTOMS) for n, f in features.items()}, weights)
    general, listed = _softmax(scores, -np.inf), features["listed_for_plant"] ** 2
    # The fitted weights leave much of the host's effect to the wording, so it is put back here.
    return np.asarray(0.3 * general + 0.7 * listed / listed.sum()) if listed.any() else general


def updated(belief: Column, likelihood: Column) -> Column:
    """Bayes' rule. The likelihood has one more value than the belief, for "something else"."""
    joint = np.append(belief, max(0.0, 1 - belief.sum())) * likelihood
    return np.asarray(joint[:-1] / joint.sum())


def _scores(features: dict[str, Column], weights: Weights) -> Column:
    return np.asarray(weights.weigh(features))


def _softmax(scores: Column, other: float) -> Column:
    odds = np.exp(np.append(scores, other) - max(scores.max(), other))
    return np.asarray(odds[:-1] / odds.sum())


def chance_of_yes(cause_id: str, knowledge: Knowledge) -> Column:
    """How likely each cause makes a "yes" to this one's check: more, if they share signs."""
    profiles, cause = knowledge.profiles, knowledge.book.causes[cause_id]
    shared = np.prod([profiles.chance_of(sign) for sign in cause.signs.usual], axis=0)
    likeness = (shared / shared.max()) ** (1 / len(cause.signs.usual))
    chance = YES_OTHERWISE + 0.5 * likeness**2
    chance[profiles.row[cause_id]] = YES_IF_CAUSE
    return np.asarray(chance)


def _answers(case: Case, knowledge: Knowledge) -> list[Column]:
    """The likelihood of each answer to a question of ours, as the question was chosen by."""
    likelihoods = []
    for fact in case.facts:
        if not fact.asked or not fact.ref or fact.status == "unsure":
            continue
        if fact.slot == "check" and fact.ref in knowledge.book.causes:
            chance = chance_of_yes(fact.ref, knowledge)
        elif fact.ref in knowledge.book.slot_of:
            chance = knowledge.profiles.chance_of(fact.ref)
        else:
            continue
        likelihoods.append(chance if fact.status == "present" else 1 - chance)
    return likelihoods
