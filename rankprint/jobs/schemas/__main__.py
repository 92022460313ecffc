import sys
from pathlib import Path

from rankprint.jobs.schemas import schema_files
from rankprint.writers.staging import staged

if __name__ == "__main__":
    with staged() as staging:
        for file_name, text in schema_files().items():
            staging.write(Path(sys.argv[1], file_name), text.encode())
