"""Trains an agent with MaskablePPO, and measures it against built-in players before and after.

    pip install sb3-contrib
    python train_ppo.py --minutes 10

It trains against `dos` alone, so `random` and `expert` are opponents that it has never met.
"""

import argparse
import time

import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecMonitor

import monopoly_engine as me
from monopoly_engine import env

# An offer is a chain of choices, which makes games several times longer and learning slower.
DEALS = False
GAMES_AT_ONCE = 128
STEPS_IN_A_ROLLOUT = 64


def as_player(model: MaskablePPO) -> env.Policy:
    """The model's policy, drawing its actions as it does in training."""
    layers = torch.nn.Sequential(model.policy.mlp_extractor.policy_net, model.policy.action_net)
    rng = np.random.default_rng(0)

    # `model.predict(observation, action_masks=mask)[0]` does the same, several times slower.
    def act(observation: NDArray[np.float32], mask: NDArray[np.bool_]) -> int:
        with torch.inference_mode():
            logits = layers(torch.from_numpy(observation)).numpy()
        allowed = np.flatnonzero(mask)
        return int(allowed[np.argmax(logits[allowed] + rng.gumbel(size=len(allowed)))])

    return env.Policy(act, name="ppo", deals=DEALS)


def measure(when: str, model: MaskablePPO, games: int) -> None:
    for opponent in ["random", "dos", "expert"]:
        result = me.simulate([as_player(model), *[opponent] * 3], variant="uk", games=games, seed=2)
        share, (low, high) = result["players"][0]["share"], result["players"][0]["ci95"]
        print(
            f"{when}, against three {opponent}: {share:.1%} ({low:.1%} to {high:.1%})", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains an agent with MaskablePPO")
    parser.add_argument("--minutes", type=float, default=10, help="of processor time, to train for")
    parser.add_argument("--games", type=int, default=500, help="to measure against each opponent")
    parser.add_argument("--save", metavar="FILE.zip", help="where to keep the model")
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    games = env.sb3_vec_env(
        GAMES_AT_ONCE,
        opponents=["dos"] * 3,
        variant="uk",
        settings={"max_rounds": 200},
        deals=DEALS,
        shaping=5.0,
        threads=1,
    )
    model = MaskablePPO(
        "MlpPolicy",
        VecMonitor(games),
        n_steps=STEPS_IN_A_ROLLOUT,
        batch_size=1024,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=0.995,
        seed=1,
    )

    measure("Before", model, arguments.games)
    deadline = time.process_time() + 60 * arguments.minutes
    while time.process_time() < deadline:
        model.learn(10 * GAMES_AT_ONCE * STEPS_IN_A_ROLLOUT, reset_num_timesteps=False)
        wins = np.mean(model.ep_success_buffer or [0])
        print(f"{model.num_timesteps:,} steps: won {wins:.0%} of the latest games", flush=True)
    measure("After", model, arguments.games)
    if arguments.save:
        model.save(arguments.save)


if __name__ == "__main__":
    main()
