"""What surrounds the pages: the main window, its menus, its sidebar and its banners."""
