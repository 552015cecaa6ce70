"""sumy's own command, for StartupBenchmark, with the tokenizer that needs no download. Takes sumy's arguments.

It needs `pip install sumy numpy "setuptools<81"`.
"""

import sumy.__main__ as command
from lexrank import Tokenizer

command.Tokenizer = lambda language: Tokenizer()
command.main()
