"""Short lessons: a few sentences, a worked example, and positions to solve."""
