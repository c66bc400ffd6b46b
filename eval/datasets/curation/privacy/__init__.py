"""Find and remove personal details, and keep the plants and places that look like them."""
