"""Prints lifelib's time, in milliseconds, for a file to reach a generation."""
import sys
import time

import lifelib

pattern = lifelib.load_rules("b3s23").lifetree(memory=1000, n_layers=1).load(sys.argv[1])
start = time.perf_counter()
population = pattern[int(sys.argv[2])].population
print(1000 * (time.perf_counter() - start), population)
