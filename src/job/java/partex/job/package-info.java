/** What runs inside Hadoop tasks: Java 8, shipped to clusters, and unaware of the rest of the program. */
package partex.job;
