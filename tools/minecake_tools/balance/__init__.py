"""`minecake balance` works out a report, and shows it as tables or as a chart."""
