"""What every tab and page works with: the open books, the status and the way to other pages."""
