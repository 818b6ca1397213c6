# Turn the map files named on the command line into the table of src/map/shipped.h.

BEGIN {
    print "/* Generated from maps/ by embed-maps.awk. */"
    print "#include \"map/shipped.h\"\n"
    print "const Shipped shipped_maps[] = {"
}

FNR == 1 {
    if (NR > 1)
        print "    },"
    name = FILENAME
    sub(/.*\//, "", name)
    print "    {\"" name "\","
}

{
    gsub(/[\\"?]/, "\\\\&")
    print "     \"" $0 "\\n\""
}

END {
    print "    },\n};"
    print "const Words shipped_words = WORDS_OF(shipped_maps);"
}
