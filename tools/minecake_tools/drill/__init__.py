"""`minecake drill`: faults under load, and a check that each cost nothing."""
