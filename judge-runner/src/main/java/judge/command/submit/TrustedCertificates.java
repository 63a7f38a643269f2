package judge.command.submit;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Adds a contest's own certificates to those that Java trusts. Host names are still verified. */
final class TrustedCertificates {
  private TrustedCertificates() {}

  /** The file holds one or more certificates, in PEM or DER. */
  static SSLContext including(Path file) {
    byte[] bytes = TextFiles.bytes(file, 4 * Units.MIB);
    try {
      List<Certificate> trusted =
          new ArrayList<>(
              CertificateFactory.getInstance("X.509")
                  .generateCertificates(new ByteArrayInputStream(bytes)));
      if (trusted.isEmpty()) {
        throw new BadInputException(file, "holds no certificate");
      }
      for (TrustManager manager : trustManagers(null)) {
        if (manager instanceof X509TrustManager system) {
          trusted.addAll(List.of(system.getAcceptedIssuers()));
        }
      }
      KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
      store.load(null, null);
      for (int i = 0; i < trusted.size(); i++) {
        store.setCertificateEntry("certificate-" + i, trusted.get(i));
      }
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trustManagers(store), null);
      return context;
    } catch (GeneralSecurityException | IOException e) {
      throw new BadInputException(file, "is not a certificate in PEM or DER form");
    }
  }

  /** A null store stands for Java's own. */
  private static TrustManager[] trustManagers(@Nullable KeyStore store)
      throws GeneralSecurityException {
    TrustManagerFactory factory =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    factory.init(store);
    return factory.getTrustManagers();
  }
}
