"""The Mark page. The rules of the marking loop are in app/entry; this is how they look."""
