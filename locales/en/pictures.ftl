### Words inside pictures. They are drawn as they stand, so they take no tags.
