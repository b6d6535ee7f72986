"""The paper's hospital studies, and the tasks that the benchmarks use."""
