"""The Python half of the browser host. It runs in a worker; web/src holds the other half."""
