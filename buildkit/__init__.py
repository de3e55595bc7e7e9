"""Makes src/quarters/_built: what the package borrows, and what is generated for it."""
