# Calls a student's function with the rolls: see ../callers.hpp.

# First, so that neither `strict` nor a variable of ours reaches the student's code.
sub GraderCaller::evaluate { use feature "say"; eval shift }  ## no critic

package GraderCaller;  ## no critic (RequireFilenameMatchesPackage)
use strict;
use warnings;
use B ();

my $mark = "\x1e";

# Its last expression, and then the subroutines that it names, the latest first.
sub functions_in {
    my ($path) = @_;
    open my $file, "<", $path or die "$path: $!";
    my $source = do { local $/; <$file> };
    my $last = evaluate(qq{#line 1 "$path"\n$source});
    die $@ if $@;
    my @named = map { main->can($_) || () } sort keys %main::;
    my @own = grep { (B::svref_2object($_)->FILE // "") eq $path } @named;
    return (ref $last eq "CODE" ? $last : ()), sort { line_of($b) <=> line_of($a) } @own;
}

sub line_of { B::svref_2object(shift)->GV->LINE }

sub written { join " ", map { ref eq "ARRAY" ? written(@$_) : $_ // "" } @_ }

chomp(my ($request, $text, $name) = <STDIN>);
my ($index, $shape) = split " ", $request;
my @rolls = $shape eq "text" ? $text : split " ", $text;
@rolls = map { [split //] } @rolls if $shape eq "lists";

# Each function is given the list, and then a reference to it.
my @functions = functions_in(__FILE__ =~ s{[^/]*\z}{}r . $name);
if (my $function = $functions[$index / 2]) {
    local $| = 1;
    print $mark;
    my $returned = written($function->($index % 2 ? \@rolls : @rolls));
    local ($,, $\);
    print $mark, $returned, $mark, written(@rolls);
}
