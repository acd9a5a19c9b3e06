lie-flat = Surfplattan ligger plant mellan oss
toast-deleted-elsewhere = Det här spelet har raderats i en annan flik.
