#!/bin/sh
# Scores `ingest` on the labelled booklets in ../shared, which are not part of the project.
set -eu
shared=../shared
if [ ! -x $shared/tools/score ]; then
    echo "SKIPPED: the accuracy checks need the labelled booklets in $shared"
    exit 0
fi
score=$shared/tools/score
booklets=$shared/booklets
real="$booklets/gp-examples $booklets/wpc $booklets/logic-open $booklets/ramayan $booklets/tatham $booklets/tomtom-screenshots"
first_genres=tapa,snake,yin-yang,kurotto,cross-the-streams,loop,rail-pool,tomtom,skyscrapers,tents,kropki,magnets

$score -v --genres $first_genres --min 0.95 $real
$score -v --min 0.95 $real
$score -v --min 1 $booklets/replica $booklets/faulty
$score -v --no-args --min 0.7 $booklets/tatham

scans=$(mktemp -d)
trap 'rm -r "$scans"' EXIT
for name in faulty tatham; do
    .venv/bin/python $shared/tools/degrade office $booklets/$name "$scans/$name"
done
$score -v --min 1 "$scans/faulty"
$score -v --min 0.93 "$scans/tatham"
