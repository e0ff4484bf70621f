/** Shots and time to kill: for perfect aim, for a given error of aim, and compared between versions of a project. */
@NullMarked
package trajlab.analysis.balance;

import org.jspecify.annotations.NullMarked;
