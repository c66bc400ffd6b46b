"""The prompts of baselines, judges and data pipelines."""

from agent.prompts import Prompts

render = Prompts("eval")
