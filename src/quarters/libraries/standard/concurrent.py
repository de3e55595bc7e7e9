"""Python's own `concurrent.futures`. A pool of processes is one of threads."""

from quarters.libraries.current import own_copy
from quarters.libraries.standard import hash_in_order

__instead__ = own_copy("concurrent")
__instead__.__load_submodule__ = own_copy
_futures = own_copy("concurrent.futures")
_futures.ProcessPoolExecutor = _futures.ThreadPoolExecutor
hash_in_order(_futures.Future)
