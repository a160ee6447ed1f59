"""All that is stored or carried: keys, records, stations, codes, sticks and spreadsheets."""
