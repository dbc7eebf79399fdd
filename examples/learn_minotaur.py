"""Learns to explore Minotaur's mazes from lone runs, and then races the bot `random`.

The policy gives each open side a score from what is known of the square beyond it, and picks by softmax.
REINFORCE moves its weights toward the choices of the quicker runs. It needs Clew's ``rl`` extra.
"""

import numpy as np

import clew

SIZE = {"width": 6, "height": 6}
SIDES = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])  # North, east, south and west, as rows and columns.
ENTERED, EXPLORER, THREAD, MINOTAUR = 4, 5, 6, 7  # Planes of an observation.
FEATURES = "entered before", "on the thread", "minotaur", "leads somewhere new"


def features(planes, sides):
    """A row of features for the square beyond each of these sides."""
    here, rows = np.argwhere(planes[..., EXPLORER])[0], []
    for beyond in here + SIDES[sides]:
        square = planes[*beyond]
        onward = beyond + SIDES[square[:4] > 0]
        leads_on = not planes[*onward.T, ENTERED].all()
        rows.append([square[ENTERED], square[THREAD] > 0, square[MINOTAUR], leads_on])
    return np.array(rows)


def choose(weights, planes, mask, rng):
    """An action that the mask allows, and the gradient of its log chance."""
    sides = mask.nonzero()[0]
    if len(sides) == 1:
        return sides[0], 0
    rows = features(planes, sides)
    odds = np.exp(rows @ weights)
    chances = odds / odds.sum()
    pick = rng.choice(len(sides), p=chances)
    return sides[pick], rows[pick] - chances @ rows


def learn(batches=100, runs=24, rate=1.0, seed=0):
    """The weights after so many batches of lone runs."""
    env = clew.lab.lone_run_env(turn_discount=0.95, max_turns=60, **SIZE)
    rng, weights = np.random.default_rng(seed), np.zeros(len(FEATURES))
    for batch in range(batches):
        rewards, gradients = np.zeros(runs), np.zeros((runs, len(FEATURES)))
        for run in range(runs):
            planes, info = env.reset(seed=int(rng.integers(2**31)))
            while "reason" not in info:
                action, gradient = choose(weights, planes, info["action_mask"], rng)
                planes, rewards[run], _, _, info = env.step(action)
                gradients[run] += gradient
        weights += rate * (rewards - rewards.mean()) @ gradients / runs
        if batch % 10 == 0:
            print(f"Batch {batch}: mean reward {rewards.mean():.2f}")
    return weights


def race(weights, games=300, seed=1):
    """The share of races that these weights win against `random`, in new mazes."""
    env, rng, wins = clew.lab.minotaur_env(opponent="random", **SIZE), np.random.default_rng(seed), 0
    for game in range(games):
        env.reset(seed=seed + game)
        seen, reward, terminated, truncated, _ = env.last()
        while not (terminated or truncated):
            env.step(choose(weights, seen["observation"], seen["action_mask"], rng)[0])
            seen, reward, terminated, truncated, _ = env.last()
        wins += reward > 0
    return wins / games


if __name__ == "__main__":
    print(f"Untrained, it wins {race(np.zeros(len(FEATURES))):.0%} of races against random.")
    learnt = learn()
    print(", ".join(f"{name} {weight:+.1f}" for name, weight in zip(FEATURES, learnt, strict=True)))
    print(f"Trained, it wins {race(learnt):.0%}.")
