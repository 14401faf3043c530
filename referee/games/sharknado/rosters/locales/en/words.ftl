# What a roster's preview says of a line. A note may use its $text, $name, $points, $copies and $detail.

roster_title = took "{ $text }" as a title, not a figure.
roster_total = took "{ $text }" as the total.
roster_maybe-title = "{ $text }" may be a title or a figure.
roster_maybe-total = "{ $text }" may be the total of the others, or a figure.
roster_maybe-remark = "{ $text }" may be no part of the force.
roster_mismatch = it says { $points }, but the figures add up to { $detail }.
roster_added = added { $points } points to "{ $detail }".
roster_indented = "{ $text }" may be a figure, or an add-on of the one above.
roster_number-in-name = "{ $name }" may be a name, or several copies.
roster_each = is { $points } the points of each "{ $name }", or of all { $copies }?
roster_remark = left out "{ $detail }", after the points.
roster_numbering = took the numbers in front as numbering. For copies, write "2x".
roster_quantities = took the numbers in front as quantities.
roster_vague-column = did not take the column "{ $detail }" as a quantity. If it is, call it Qty.
roster_heading = skipped "{ $text }", a heading.
roster_under-heading = skipped "{ $text }", which is under the heading "{ $detail }".
roster_above-header = skipped "{ $text }", above the header.
roster_aside = skipped "{ $text }", which is not in the force.
roster_sideline = skipped "{ $name }", which is on the sideline.
roster_no-character = skipped "{ $name }", which is not a character ({ $detail }).
roster_no-copies = skipped "{ $name }", of which there are none.
roster_no-value = skipped "{ $name }", which has no point value.
roster_no-figure = "{ $text }" needs a name and whole points, as in "Pier Guard 45".
roster_no-name = there are points but no name.
roster_no-points = "{ $name }" has no points.
roster_name-only = "{ $text }" may be a name with no points.
roster_leading-number = is { $copies } in "{ $text }" a quantity, a set number or the points?
roster_two-prices = "{ $text }" has two numbers that could be its points.
roster_bad-sum = the sum in "{ $text }" does not add up.
roster_free-add-on = the add-on "{ $name }" has no points.
roster_no-bearer = "{ $text }" needs a figure above it to carry it.
roster_long-name = the name is too long.
roster_too-dear = { $points } is too many points for "{ $name }".
roster_too-many = { $copies } copies are more than a force can hold.
roster_extra-cells = there are more cells than headings. A name with a comma needs quotes.
roster_cut-points = a comma seems to cut the points in two.
roster_bad-points = the points of "{ $name }" must be a whole number, not "{ $detail }".
roster_bad-copies = the quantity of "{ $name }" must be a whole number.
roster_bad-unit = it must be an object with a "name" and "point_values".
roster_bad-numbers = the points and quantity of "{ $name }" must be whole numbers that a force can hold.
roster_several-values = "{ $name }" has several point values; took { $points }.
roster_no-dial = "{ $name }" has no dial to follow at { $detail } points, so its owner will read it.
roster_chooses = "{ $name }" chooses among powers, which its owner will apply.
roster_large-base = "{ $name }" has a large base, but takes one square on the referee's map.
roster_equipped = left out the points of what "{ $name }" is equipped with.
roster_at-line = Line { $line }: { $note }
roster_at-unit = Unit { $line }: { $note }
roster_hint = Give each a line with its name and points, such as "Pier Guard 45".
roster_one-sheet = Only the sheet "{ $sheet }" was read, of { $sheets }.
roster_summary = { $figures ->
    [one] { $figures } figure, { $points } points
   *[other] { $figures } figures, { $points } points
}
roster_over-the-build = That is { $over } over the build total of { $build }.
