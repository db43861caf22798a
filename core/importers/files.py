"""Reading files into debates."""

import json
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from risktrace.core.debate import FORMAT, Debate
from risktrace.core.errors import InputError, describe
from risktrace.core.importers.batch import Batch, FieldMapping, Found, Problem, SourceFile
from risktrace.core.importers.limits import MAX_FILE_BYTES


def open_file(path: Path) -> SourceFile:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{path} is too large.")
        return SourceFile(name=path.name, data=path.read_bytes())
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error


def read_files(files: Sequence[SourceFile], mapping: FieldMapping | None = None) -> Batch:
    found, problems = [], []
    for file in files:
        try:
            try:
                value = json.loads(file.data)
            except ValueError:
                value = [json.loads(line) for line in file.data.splitlines() if line.strip()]
            for record in value if isinstance(value, list) else [value]:
                found.append(Found(debate=Debate.model_validate(record), format=FORMAT, files=(file.name,)))
        except ValidationError as error:
            problems.append(Problem(file=file.name, message=describe(error)))
        except ValueError as error:
            problems.append(Problem(file=file.name, message=str(error)))
    return Batch(found=tuple(found), problems=tuple(problems))
