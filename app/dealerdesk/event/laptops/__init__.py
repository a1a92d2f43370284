"""This laptop's data folder, and keeping the books in step with other laptops."""
