"""What the organiser does, each as a run of dialogs that ends in a decision or in Escape."""
