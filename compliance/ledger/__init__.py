"""The append-only record that everything else is projected from."""
