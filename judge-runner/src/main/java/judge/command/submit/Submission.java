package judge.command.submit;

import judge.command.bundle.Bundle;

/**
 * What is sent.
 *
 * @param problem the judge's id of the problem
 * @param language the judge's id of the language
 * @param contest empty when the user named none
 */
record Submission(Bundle bundle, String problem, String language, String contest) {}
