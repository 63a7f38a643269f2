package judge.cli.option;

import java.nio.charset.Charset;
import judge.support.files.BadInputException;
import picocli.CommandLine.Option;

/** The option that names a source's character set. */
final class BuildEncoding {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The source's character set, such as GBK. Default: UTF-8.")
  private String name = "UTF-8";

  Charset charset() {
    try {
      return Charset.forName(name.strip());
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          "--encoding: '"
              + name
              + "' is no character set; names look like GBK, Shift_JIS and windows-1251");
    }
  }
}
