# Why a member's board file is refused.

board-file-refused = I can't use this board file. Fix this, then attach it again:
board-file-fault = - **{ $where }**: { $reason }
board-file-more =
    { $count ->
        [one] …and one more problem.
       *[other] …and { $count } more problems.
    }

# The English is in games/magic_maze/faults.py, where the command line finds it too.
# Other languages choose by $code.
board-file-phrase = { $english }
