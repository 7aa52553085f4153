"""What happens between one keyboard and a table, whatever the front end."""
