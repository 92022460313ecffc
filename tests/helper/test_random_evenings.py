"""Seeded series of taps and mishaps leave the page agreeing with a simple model and the engine."""

import random
from collections import Counter
from typing import NamedTuple

import pytest

import rankprint
from rankprint.scoring.addresses import as_base64url
from tests.helper.games import COOP, PAD, RANKING, TEAMS, until
from tests.helper.support import fragment, phone

# A finger lands on a spot, and its second tap meets whatever lies there 150 ms later.
TAP = """async ([selector, nth, twice]) => {
    const control = document.querySelectorAll(selector)[nth];
    control.scrollIntoView({block: "center"});
    const {x, y, width, height} = control.getBoundingClientRect();
    const spot = {clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true};
    const back = history.back.bind(history);
    let left;
    history.back = () => (left = new Promise(done => (onpopstate = done)), back());
    control.dispatchEvent(new MouseEvent("click", spot));
    await left;
    delete history.back;
    self.tapGap = 150;
    const under = document.elementFromPoint(spot.clientX, spot.clientY);
    if (twice) under.dispatchEvent(new MouseEvent("click", spot));
    self.tapGap = undefined;
}"""
SHOWN = """() => [
    [...document.querySelectorAll("output.total")].map(total => +total.dataset.value),
    document.querySelectorAll(".round").length,
    Object.keys(localStorage).filter(key => key.includes("game:")).length,
]"""
ONE_COLUMN = {"columns": [{"name": "Lamps", "each": -2}], "rounds": 99}
PAD_CARD = f"score-pad&title=Harbour%20Lights&rounds=99&columns={as_base64url([['Lamps', -2]])}"
GAMES = {
    "ranking": ({**until(RANKING, 0), "house_rules": {"target": 999}}, "ranking"),
    "coop": (until(COOP, 0), "rankster"),
    "teams": (until(TEAMS, 0), "rankster"),
    "pad": ({**until(PAD, 0), "scoring": ONE_COLUMN}, PAD_CARD),
}


class State(NamedTuple):
    rounds: tuple = ()
    """Each is the answers to that round's questions."""
    answers: tuple = ()


class Model:
    """One phone: a state, and the states that Undo and Redo lead to."""

    def __init__(self, page):
        self.page, self.state, self.past, self.future = page, None, [], []

    def change(self, state):
        self.past.append(self.state)
        self.state, self.future = state, []


class Evening:
    def __init__(self, game, dice, pages, address):
        self.game, self.dice, self.address = game, dice, address
        self.questions = {"coop": 1, "teams": 2}.get(game, 3)
        self.confirms = game in ("ranking", "pad")
        self.phone, self.other = map(Model, pages)
        self.phone.page.goto(address + fragment(GAMES[game][0]))
        self.phone.state, self.links = State(), []

    def tap(self, selector, nth=0, may_double=True):
        self.phone.page.evaluate(TAP, [selector, nth, may_double and self.dice.random() < 0.5])

    def press(self, symbol, nth=0):
        self.tap(f"button:has([data-icon={symbol}])", nth)

    def answer(self, question):
        """Gives a random answer. Rival calls only a match wrong, so that two taps make a round."""
        value = self.dice.randint(0, 6 if self.confirms else 1)
        if self.game == "ranking":
            self.tap(f"[name=slot-{question}][value='{value}']")
        elif self.game == "pad":
            self.tap(".count", question)
            self.tap(f"[data-press='{value}']", may_double=False)
        else:
            missed = self.phone.page.locator("[name=match] [data-mark=wrong][aria-pressed=true]")
            if question and missed.count():
                value = 1
            self.tap(f"[name={('match', 'rival')[question]}] .answer", 1 - value)
        return value

    def enter(self):
        rounds, answers = self.phone.state
        if not self.confirms and len(rounds) == 6:
            return
        if len(answers) == self.questions:
            self.tap(".bar .primary")
        else:
            answers += (self.answer(len(answers)),)
            if self.confirms or len(answers) < self.questions:
                self.phone.change(State(rounds, answers))
                return
        self.phone.change(State((*rounds, answers)))

    def correct(self):
        rounds, answers = self.phone.state
        if not rounds:
            return
        index = self.dice.randrange(len(rounds))
        self.press("edit", len(rounds) - 1 - index)
        if self.dice.random() < 0.25 and self.game != "teams":
            self.press("bin")
            self.phone.change(State(rounds[:index] + rounds[index + 1 :], answers))
            return
        corrected = tuple(map(self.answer, range(self.questions)))
        if self.dice.random() < 0.25:
            self.press("back")
        else:
            self.tap(".bar .primary")
            self.phone.change(State((*rounds[:index], corrected, *rounds[index + 1 :]), answers))

    def undo(self):
        model = self.phone
        if model.past or model.state.rounds:
            self.press("undo")
            model.future.append(model.state)
            model.state = model.past.pop() if model.past else State(model.state.rounds[:-1])

    def redo(self):
        model = self.phone
        if model.future:
            self.press("redo")
            model.past.append(model.state)
            model.state = model.future.pop()

    def reload(self):
        self.phone.page.reload()

    def scan(self):
        self.phone.page.goto(f"{self.address}#game={GAMES[self.game][1]}&lang=en")

    def open_an_old_link(self):
        if self.links:
            self.phone.page.goto(self.dice.choice(self.links))

    def hand_over(self):
        self.press("menu")
        self.press("share")
        self.links.append(self.phone.page.input_value(".link"))
        self.press("back")
        assert list(rankprint.score(link=self.links[-1]).totals) == self.totals()
        rounds = self.phone.state.rounds
        self.phone, self.other = self.other, self.phone
        self.phone.page.goto(self.links[-1])
        if self.phone.state is None:
            self.phone.state = State(rounds)
        elif self.phone.state.rounds != rounds:
            self.phone.change(State(rounds))

    def points(self, index, answers):
        if self.game == "teams":
            home, rival = 2 * answers[0], answers[0] * answers[1]
            return (rival, home) if index % 2 else (home, rival)
        if self.game == "coop":
            return answers[0], 1 - answers[0]
        return [value * (-2 if self.game == "pad" else 1) for value in answers]

    def totals(self):
        gained = [self.points(*played) for played in enumerate(self.phone.state.rounds)]
        return [sum(points[side] for points in gained) for side in range(2 + self.confirms)]


WEIGHTS = {"enter": 12, "correct": 2, "undo": 4, "redo": 2, "hand_over": 2}
WEIGHTS |= {"reload": 1, "scan": 1, "open_an_old_link": 1}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_the_page_agrees_with_the_model_after_every_step(browser, address, game, seed):
    dice = random.Random(f"{game} {seed}")
    steps = dice.sample(list(Counter(WEIGHTS).elements()) * 3, 3 * sum(WEIGHTS.values()))
    with phone(browser) as first, phone(browser) as second:
        evening = Evening(game, dice, (first, second), address)
        for done, step in enumerate([*steps, "hand_over"], 1):
            getattr(evening, step)()
            wanted = [evening.totals(), len(evening.phone.state.rounds), 1]
            assert evening.phone.page.evaluate(SHOWN) == wanted, steps[:done]
