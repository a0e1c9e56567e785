"""Generates maps at random: rooms and corridors, or caves. The same seed always gives the same map."""
